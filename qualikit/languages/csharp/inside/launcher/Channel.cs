using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Qualikit;

/// <summary>Descriptor 3, which brings the token or the cases, and descriptor 4, which takes reports.</summary>
static unsafe class Channel
{
    const int Input = 3;
    const int Reports = 4;

    public static string Read()
    {
        var bytes = new byte[256];
        for (var length = 0; ;)
        {
            fixed (byte* free = &bytes[length])
            {
                var count = (int)read(Input, free, bytes.Length - length);
                if (count <= 0)
                {
                    return Encoding.UTF8.GetString(bytes, 0, length).TrimEnd();
                }
                length += count;
            }
            if (length == bytes.Length)
            {
                Array.Resize(ref bytes, 4 * length);
            }
        }
    }

    public static void Report(string line)
    {
        var bytes = Encoding.UTF8.GetBytes(line + "\n");
        fixed (byte* start = bytes)
        {
            for (nint done = 0, count = 1; done < bytes.Length && count > 0; done += count)
            {
                count = write(Reports, start + done, bytes.Length - done);
            }
        }
    }

    /// <summary>A JSON string. Loading System.Text.Json for it would cost half as much as a whole run.</summary>
    public static string Quote(string text)
    {
        var quoted = new StringBuilder("\"");
        foreach (var character in text)
        {
            if (character is < ' ' or '"' or '\\')
            {
                quoted.Append("\\u").Append(((int)character).ToString("x4"));
            }
            else
            {
                quoted.Append(character);
            }
        }
        return quoted.Append('"').ToString();
    }

    [DllImport("libc.so.6", EntryPoint = "_exit")]
    public static extern void Halt(int status);

    [DllImport("libc.so.6")]
    static extern nint read(int descriptor, byte* buffer, nint size);

    [DllImport("libc.so.6")]
    static extern nint write(int descriptor, byte* buffer, nint size);
}

using System;
using System.Collections.Generic;
using System.Linq;
using System.Text.Json;

namespace Qualikit;

/// <summary>
/// Turns one case's JSON values into the types that the solution declares. A "kind" is a type of the signature.
/// </summary>
sealed class Arguments
{
    readonly List<object> treeNodes = [];

    public static Type UsualType(string kind) => kind switch
    {
        "int" => typeof(int),
        "long" => typeof(long),
        "float" => typeof(double),
        "bool" => typeof(bool),
        "char" => typeof(char),
        "str" => typeof(string),
        _ => typeof(object[]),
    };

    public object Convert(JsonElement value, Type type, string kind)
    {
        type = type == typeof(object) ? UsualType(kind) : type.IsByRef ? type.GetElementType() : type;
        return (kind, value.ValueKind) switch
        {
            (_, JsonValueKind.Null) => null,
            ("tree", JsonValueKind.Number) => new Nodes(type).WithValue(treeNodes, value.GetInt64()),
            ("tree", _) => new Nodes(type).Tree(NodeValues(value), treeNodes),
            ("linked_list", _) => new Nodes(type).LinkedList(NodeValues(value)),
            (_, JsonValueKind.Array) => Sequence([.. value.EnumerateArray()], type, Cases.ItemKind(kind))
                ?? throw Mismatch(kind, type),
            _ => Scalar(value, Nullable.GetUnderlyingType(type) ?? type) ?? throw Mismatch(kind, type),
        };
    }

    static long?[] NodeValues(JsonElement list) =>
        [.. list.EnumerateArray().Select(item => item.ValueKind == JsonValueKind.Null ? null : (long?)item.GetInt64())];

    static InvalidCastException Mismatch(string kind, Type type) =>
        new($"the task's {kind} cannot be passed as {type}");

    /// <summary>Null where the value cannot have the type.</summary>
    static object Scalar(JsonElement value, Type type) => value.ValueKind switch
    {
        JsonValueKind.String when type == typeof(string) => value.GetString(),
        JsonValueKind.String when type == typeof(char[]) => value.GetString().ToCharArray(),
        JsonValueKind.String when type == typeof(char) && value.GetString() is [var only] => only,
        JsonValueKind.True or JsonValueKind.False when type == typeof(bool) => value.GetBoolean(),
        JsonValueKind.Number when Type.GetTypeCode(type) is >= TypeCode.SByte and <= TypeCode.Decimal =>
            System.Convert.ChangeType(value.TryGetInt64(out var whole) ? (object)whole : value.GetDouble(), type),
        _ => null,
    };

    object Sequence(JsonElement[] values, Type type, string kind)
    {
        if (type.IsArray && type.GetArrayRank() == 2)
        {
            return Grid(values, type.GetElementType(), Cases.ItemKind(kind));
        }
        if ((type.GetElementType() ?? type.GenericTypeArguments.FirstOrDefault()) is not Type itemType)
        {
            return null;
        }
        var array = Array.CreateInstance(itemType, values.Length);
        for (var i = 0; i < values.Length; i++)
        {
            array.SetValue(Convert(values[i], itemType, kind), i);
        }
        if (type.IsArray)
        {
            return array;
        }
        var concrete = type.IsInterface ? typeof(List<>).MakeGenericType(itemType) : type;
        var constructor = concrete.GetConstructor([typeof(IEnumerable<>).MakeGenericType(itemType)]);
        return type.IsAssignableFrom(concrete) ? constructor?.Invoke([array]) : null;
    }

    Array Grid(JsonElement[] rows, Type itemType, string kind)
    {
        var grid = Array.CreateInstance(itemType, rows.Length, rows.Length == 0 ? 0 : rows[0].GetArrayLength());
        for (var row = 0; row < rows.Length; row++)
        {
            foreach (var (column, value) in rows[row].EnumerateArray().Index())
            {
                grid.SetValue(Convert(value, itemType, kind), row, column);
            }
        }
        return grid;
    }
}

// Prints names.json. Compile it with the toolchain's csc.dll, and run it with its dotnet.
using System;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.CompilerServices;

// A name that two namespaces share goes to the first.
var namespaces = ("System System.Collections.Generic System.Linq System.Text System.Text.RegularExpressions"
    + " System.Numerics System.Collections System.IO System.Diagnostics System.Globalization"
    + " System.Security.Cryptography System.Threading System.Threading.Tasks").Split(' ');
// These are more often a class or a member that the model forgot to write.
var everyday = "Activity Calendar Capture Group Index Lock Lookup Match Plane Range Switch Version Void".Split(' ');

var types = Directory.GetFiles(Path.GetDirectoryName(typeof(object).Assembly.Location), "System.*.dll")
    .Select(Path.GetFileNameWithoutExtension)
    .SelectMany(name => Assembly.Load(name).GetExportedTypes())
    .Where(type => !type.IsNested)
    .ToList();
var queries = typeof(Enumerable).GetMethods().Where(method => method.IsDefined(typeof(ExtensionAttribute)));
var rows = namespaces.Select(space =>
{
    var names = types.Where(type => type.Namespace == space).Select(type => type.Name.Split('`')[0]).Except(everyday);
    names = names.Union(space == "System.Linq" ? queries.Select(method => method.Name) : []);
    return $" \"using {space};\": \"{string.Join(' ', names.Order(StringComparer.Ordinal))}\"";
});
Console.WriteLine($"{{\n{string.Join(",\n", rows)}\n}}");

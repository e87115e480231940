using System;
using System.Collections.Generic;
using System.Collections.Immutable;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.Loader;
using System.Text.Json;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.Diagnostics;

/// <summary>Answers each path on stdin with one line of the compiler's and the .NET analysers' warnings.</summary>
static class Serve
{
    /// <summary>Takes the rules, the folders of the references and of Roslyn, and the analysers.</summary>
    static void Main(string[] args)
    {
        string[] analyserFiles = args[3..];
        AssemblyLoadContext.Default.Resolving += (context, name) => analyserFiles.Select(Path.GetDirectoryName)
            .Prepend(args[2])
            .Select(folder => Path.Combine(folder, name.Name + ".dll"))
            .Where(File.Exists)
            .Select(context.LoadFromAssemblyPath)
            .FirstOrDefault();
        Run(args[0], args[1], analyserFiles);
    }

    // Apart from Main, so that no type of Roslyn's is needed before it can be found.
    static void Run(string rulesFile, string referenceFolder, string[] analyserFiles)
    {
        var rules = File.ReadLines(rulesFile).Where(line => !line.StartsWith('#')).Select(line => line.Split(' ')[0]);
        var linter = new Linter(referenceFolder, analyserFiles, rules.ToHashSet());
        while (Console.ReadLine() is string path)
        {
            Console.WriteLine(JsonSerializer.Serialize(linter.Check(File.ReadAllText(path))));
        }
    }
}

sealed class Linter : IAnalyzerAssemblyLoader
{
    // Judges supply these namespaces, and analysers see nothing in a call that does not resolve.
    const string Usings = """
        global using System;
        global using System.Collections.Generic;
        global using System.Linq;
        global using System.Text;
        """;

    readonly ImmutableArray<DiagnosticAnalyzer> analysers;
    readonly CSharpCompilation empty;

    public Linter(string referenceFolder, string[] analyserFiles, HashSet<string> rules)
    {
        analysers = analyserFiles
            .Select(file => new AnalyzerFileReference(file, this))
            .SelectMany(reference => reference.GetAnalyzers(LanguageNames.CSharp))
            .Where(analyser => analyser.SupportedDiagnostics.Any(rule => rules.Contains(rule.Id)))
            .ToImmutableArray();
        var levels = analysers.SelectMany(analyser => analyser.SupportedDiagnostics).Select(rule => rule.Id).Distinct()
            .ToDictionary(id => id, id => rules.Contains(id) ? ReportDiagnostic.Warn : ReportDiagnostic.Suppress);
        var options = new CSharpCompilationOptions(
            OutputKind.ConsoleApplication, allowUnsafe: true, concurrentBuild: false,
            specificDiagnosticOptions: levels);
        var references = Directory.GetFiles(referenceFolder, "*.dll").Order()
            .Select(path => MetadataReference.CreateFromFile(path));
        empty = CSharpCompilation.Create("solution", [CSharpSyntaxTree.ParseText(Usings)], references, options);
    }

    /// <summary>Errors beyond syntax are the gate's business: the analysers work in spite of them.</summary>
    public IEnumerable<object> Check(string text)
    {
        var tree = CSharpSyntaxTree.ParseText(text);
        if (tree.GetDiagnostics().FirstOrDefault(found => found.Severity == DiagnosticSeverity.Error) is { } error)
        {
            return [Describe(error)];
        }
        var options = new CompilationWithAnalyzersOptions(
            new AnalyzerOptions([]), null, concurrentAnalysis: false, logAnalyzerExecutionTime: false,
            reportSuppressedDiagnostics: true);
        return empty.AddSyntaxTrees(tree).WithAnalyzers(analysers, options).GetAllDiagnosticsAsync().Result
            .Where(found => found.Severity == DiagnosticSeverity.Warning)
            .Where(found => found.Location.SourceTree == tree || IsCrash(found))
            .Select(Describe);
    }

    public void AddDependencyLocation(string fullPath) { }

    public Assembly LoadFromPath(string fullPath) => AssemblyLoadContext.Default.LoadFromAssemblyPath(fullPath);

    static bool IsCrash(Diagnostic found) => found.Id == "AD0001";

    static object Describe(Diagnostic found)
    {
        var start = found.Location.GetLineSpan().StartLinePosition;
        return new
        {
            line = start.Line + 1,
            column = start.Character + 1,
            rule = found.Severity == DiagnosticSeverity.Error ? "SyntaxError" : found.Id,
            severity = found.Descriptor.Category,
            message = found.GetMessage(),
            fatal = IsCrash(found),
        };
    }
}

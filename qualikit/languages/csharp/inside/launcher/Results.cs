using System;
using System.Collections;
using System.Linq;
using System.Numerics;
using System.Runtime.CompilerServices;

namespace Qualikit;

/// <summary>Writes what a solution returned as JSON. A "kind" is a type of the signature.</summary>
static class Results
{
    public static string ToJson(object value, string kind) => value switch
    {
        null => kind is "tree" or "linked_list" ? "[]" : "null",
        bool truth => truth ? "true" : "false",
        string or char => Channel.Quote(value.ToString()),
        char[] characters when kind == "str" => Channel.Quote(new string(characters)),
        double or float => Fraction(Convert.ToDouble(value)),
        int or long or short or byte or uint or ulong or decimal or BigInteger => value.ToString(),
        Array { Rank: 2 } grid => Join(Rows(grid), kind),
        IEnumerable items => Join(items, kind),
        ITuple tuple => Join(Enumerable.Range(0, tuple.Length).Select(i => tuple[i]), kind),
        _ when kind == "tree" => Join(new Nodes(value.GetType()).Flatten(value, "left", "right"), ""),
        _ when kind == "linked_list" => Join(new Nodes(value.GetType()).Flatten(value, "next"), ""),
        _ => Channel.Quote(value.ToString()),
    };

    static string Fraction(double number)
    {
        var text = number.ToString();
        return !double.IsFinite(number) ? Channel.Quote(text) : text.IndexOfAny(['.', 'E']) >= 0 ? text : text + ".0";
    }

    static string Join(IEnumerable items, string kind)
    {
        var itemKind = Cases.ItemKind(kind);
        return "[" + string.Join(',', items.Cast<object>().Select(item => ToJson(item, itemKind))) + "]";
    }

    static IEnumerable Rows(Array grid) => Enumerable.Range(0, grid.GetLength(0))
        .Select(row => Enumerable.Range(0, grid.GetLength(1)).Select(column => grid.GetValue(row, column)));
}

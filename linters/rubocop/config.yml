AllCops:
  TargetRubyVersion: 3.2
  DisplayCopNames: false
  NewCops: disable

# Layout is not judged, and the structure score measures size and nesting.
Layout: { Enabled: false }
Metrics: { Enabled: false }

# A solution is one file, in a shape that the task dictates.
Naming/FileName: { Enabled: false }
Naming/MethodParameterName: { Enabled: false }
Naming/PredicateName: { Enabled: false }
Naming/AccessorMethodName: { Enabled: false }
Style/Documentation: { Enabled: false }
Style/FrozenStringLiteralComment: { Enabled: false }
Style/MixinUsage: { Enabled: false }
Style/OptionalBooleanParameter: { Enabled: false }
Lint/ScriptPermission: { Enabled: false }
Lint/DuplicateRequire: { Enabled: false }
Lint/RedundantRequireStatement: { Enabled: false }

# Matters of taste, on which Ruby's style guides disagree.
Naming/VariableNumber: { Enabled: false }
Style/StringLiterals: { Enabled: false }
Style/StringLiteralsInInterpolation: { Enabled: false }
Style/IfUnlessModifier: { Enabled: false }
Style/WhileUntilModifier: { Enabled: false }
Style/NumericPredicate: { Enabled: false }
Style/NumericLiterals: { Enabled: false }
Style/ParallelAssignment: { Enabled: false }
Style/WordArray: { Enabled: false }
Style/SymbolArray: { Enabled: false }
Style/FormatString: { Enabled: false }
Style/FormatStringToken: { Enabled: false }
Style/TrailingCommaInArrayLiteral: { Enabled: false }
Style/TrailingCommaInHashLiteral: { Enabled: false }
Style/HashSyntax: { Enabled: false }
Style/TernaryParentheses: { Enabled: false }

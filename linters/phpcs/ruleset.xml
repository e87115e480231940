<?xml version="1.0"?>
<ruleset name="qualikit">
  <description>The sniffs that judge code, without those for layout, comments and file structure.</description>
  <rule ref="Generic.CodeAnalysis">
    <exclude name="Generic.CodeAnalysis.AssignmentInCondition.FoundInWhileCondition"/>
  </rule>
  <rule ref="Generic.ControlStructures.InlineControlStructure"/>
  <rule ref="Generic.Formatting.DisallowMultipleStatements"/>
  <rule ref="Generic.NamingConventions.UpperCaseConstantName"/>
  <rule ref="Generic.PHP.BacktickOperator"/>
  <rule ref="Generic.PHP.DeprecatedFunctions"/>
  <rule ref="Generic.PHP.DiscourageGoto"/>
  <rule ref="Generic.PHP.ForbiddenFunctions"/>
  <rule ref="Generic.PHP.LowerCaseConstant"/>
  <rule ref="Generic.PHP.LowerCaseKeyword"/>
  <rule ref="Generic.PHP.LowerCaseType"/>
  <rule ref="Generic.PHP.NoSilencedErrors"/>
  <rule ref="Generic.Strings.UnnecessaryStringConcat">
    <properties><property name="allowMultiline" value="true"/></properties>
  </rule>
  <rule ref="PEAR.Functions.ValidDefaultValue"/>
  <rule ref="PSR2.ControlStructures.ElseIfDeclaration"/>
  <rule ref="PSR12.Keywords.ShortFormTypeKeywords"/>
  <rule ref="Squiz.Operators.ValidLogicalOperators"/>
  <rule ref="Squiz.PHP.Eval"/>
  <rule ref="Squiz.PHP.GlobalKeyword"/>
  <rule ref="Squiz.PHP.InnerFunctions"/>
  <rule ref="Squiz.PHP.LowercasePHPFunctions"/>
  <rule ref="Squiz.PHP.NonExecutableCode"/>
  <rule ref="Squiz.Scope.StaticThisUsage"/>
</ruleset>

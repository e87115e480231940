<?xml version="1.0"?>
<ruleset name="qualikit" xmlns="http://pmd.sourceforge.net/ruleset/2.0.0">
  <description>PMD's quickstart rules, less those that the format of a task forces.</description>
  <rule ref="rulesets/java/quickstart.xml">
    <!-- The task gives the class and its shape. -->
    <exclude name="NoPackage"/>
    <exclude name="UseUtilityClass"/>
    <exclude name="ClassNamingConventions"/>
    <exclude name="ClassWithOnlyPrivateConstructorsShouldBeFinal"/>
    <exclude name="MissingStaticMethodInNonInstantiatableClass"/>
    <exclude name="LooseCoupling"/>
    <!-- The tests stand in the same class, and may call it. -->
    <exclude name="UnusedPrivateMethod"/>
    <!-- A reader of standard input need not be closed. -->
    <exclude name="CloseResource"/>
    <!-- PMD is not shown comments. -->
    <exclude name="UncommentedEmptyConstructor"/>
    <exclude name="UncommentedEmptyMethodBody"/>
    <!-- Matters of taste. -->
    <exclude name="AssignmentInOperand"/>
    <exclude name="UselessParentheses"/>
    <exclude name="UseLocaleWithCaseConversions"/>
    <exclude name="LiteralsFirstInComparisons"/>
  </rule>
  <rule ref="category/java/design.xml/CollapsibleIfStatements"/>
  <rule ref="category/java/design.xml/SimplifyBooleanExpressions"/>
  <rule ref="category/java/errorprone.xml/UseEqualsToCompareStrings"/>
  <rule ref="category/java/performance.xml/StringInstantiation"/>
  <rule ref="category/java/performance.xml/UseStringBufferForStringAppends"/>
</ruleset>

id: scala-wildcard-import
valid:
  - |
    import scala.math.max
  - |
    import scala.jdk.CollectionConverters._
invalid:
  - |
    import scala.math._
  - |
    import scala.math.*

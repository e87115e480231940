import java.util.zip.ZipFile
import scala.jdk.CollectionConverters.*

/** Prints names.json. Compile and run it with the toolchain's scalac and scala. */
@main def deriveNames(): Unit =
  // A name that two packages share goes to the first.
  val packages = "collection.mutable collection.immutable util util.control util.matching io annotation reflect"
  // Short or everyday words are more often a misspelt variable than a forgotten import.
  val everyday = Set("Node", "Position", "Builder", "Impl", "E", "init", "switch", "exp", "log", "random")
  val library = classOf[Option[?]].getProtectionDomain.getCodeSource.getLocation.getPath
  val files = ZipFile(library).entries.asScala.map(_.getName).toList

  def classesIn(name: String) =
    val pattern = s"scala/${name.replace('.', '/')}/([A-Za-z]+)\\.class".r
    files.collect { case pattern(simple) if simple != "package" => simple }
  def methodsOf(module: AnyRef) = module.getClass.getDeclaredMethods.map(_.getName).filter(_.matches("\\w+")).toList

  val table = List(
    "import scala.collection.{name}" -> List("mutable", "immutable"),
    "import scala.util.control.Breaks._" -> List("break", "breakable"),
    "import scala.io.StdIn.{name}" -> methodsOf(scala.io.StdIn).filter(_.startsWith("read")),
    "import scala.math.{name}" -> methodsOf(scala.math.`package`).filterNot(everyday),
  ) ++ packages.split(" ").map(name => s"import scala.$name.{name}" -> classesIn(name).filterNot(everyday))
  val rows = table.map((cure, names) => s""" "$cure": "${names.distinct.sorted.mkString(" ")}"""")
  println(rows.mkString("{\n", ",\n", "\n}"))

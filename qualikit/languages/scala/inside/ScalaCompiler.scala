package qualikit

import dotty.tools.dotc.Driver
import dotty.tools.dotc.config.{JavaPlatform, Platform}
import dotty.tools.dotc.core.Contexts.{Context, ContextBase, ctx}
import dotty.tools.dotc.reporting.{Diagnostic, HideNonSensicalMessages, Reporter, UniqueMessagePositions}
import dotty.tools.io.ClassPath
import java.nio.file.Path
import java.util.{ArrayList, List as JavaList}
import qualikit.CompilerService.Problem
import scala.jdk.CollectionConverters.*

/** dotc. Every program gets symbols of its own; only the index of the libraries is kept from one to the next.
  *
  * A macro cannot be called in the file that defines it, so none of a program's code runs here.
  */
object ScalaCompiler extends CompilerService:
  private var libraries = Option.empty[ClassPath]

  def main(arguments: Array[String]): Unit = serve(arguments)

  override def compile(file: Path, flags: JavaList[String]): JavaList[Problem] =
    val places = List("-classpath", sys.props("qualikit.libraries"), "-d", file.getParent.toString, file.toString)
    val errors = Errors()
    Dotc.process((flags.asScala ++ places).toArray, errors)
    errors.found

  private object Dotc extends Driver:
    override protected def initCtx: Context = Base().initialCtx

  private class Base extends ContextBase:
    override protected def newPlatform(using Context): Platform = new JavaPlatform:
      override def classPath(using Context): ClassPath =
        if libraries.isEmpty then libraries = Some(super.classPath)
        libraries.get

  private class Errors extends Reporter with UniqueMessagePositions with HideNonSensicalMessages:
    val found = ArrayList[Problem]()

    override def doReport(diagnostic: Diagnostic)(using Context): Unit = diagnostic match
      case error: Diagnostic.Error =>
        val number = error.msg.errorId.errorNumber
        val position = error.pos.outermost
        val offset = if position.exists then position.point else -1
        found.add(Problem(error.message, if number < 0 then "" else f"E$number%03d", offset, isParsing))
      case _ =>

    private def isParsing(using Context) = ctx.phase.phaseName == "parser"

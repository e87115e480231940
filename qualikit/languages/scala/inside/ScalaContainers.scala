package qualikit

import java.util.List as JavaList
import scala.collection.{IterableFactory, mutable}
import scala.jdk.CollectionConverters.*

/** Scala's collections, for the arguments and results of function tasks. */
class ScalaContainers extends Containers:
  private val factories = List[IterableFactory[Iterable]](List, Vector, mutable.ArrayBuffer, mutable.ListBuffer, Set)

  override def make(kind: Class[?], items: JavaList[AnyRef]): AnyRef =
    factories.find(factory => kind.isInstance(factory.empty)) match
      case Some(factory) => factory.from(items.asScala)
      case None          => super.make(kind, items)

  override def items(value: Any): java.lang.Iterable[?] = value match
    case items: IterableOnce[?]                                            => items.iterator.toList.asJava
    case tuple: Product if tuple.getClass.getName.startsWith("scala.Tuple") => tuple.productIterator.toList.asJava
    case _                                                                 => super.items(value)

package tankard.hooks;

import java.awt.Shape;
import java.awt.geom.Area;
import java.awt.geom.CubicCurve2D;
import java.awt.geom.Path2D;
import java.awt.geom.PathIterator;
import java.awt.geom.QuadCurve2D;
import java.util.AbstractCollection;
import java.util.AbstractMap;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import tankard.runtime.IncidentKind;
import tankard.runtime.Incidents;

/** The hooks that make Java 17 and 18 give the results of newer Javas, or else mark the battle. */
public final class OlderJava {
  private static final boolean IN_USE = Runtime.version().feature() < 19;

  private OlderJava() {}

  /**
   * Whether a copy of this map or collection would exactly fill a hash table. An older Java then
   * takes a table twice as large, which changes the order. Told of one element fewer, it takes the
   * same table.
   */
  private static boolean fillsTable(Object source) {
    long size = IN_USE ? JdkCosts.size(source) : 0;
    return size % 3 == 0 && Long.bitCount(size / 3) == 1;
  }

  /** Gives what to pass to the constructor of a hash table in place of this map or collection. */
  public static Object copied(Object source) {
    if (!fillsTable(source)) {
      return source;
    }
    return source instanceof Map<?, ?> map
        ? new ShortMap<>(map, map.size())
        : new ShortCollection<>((Collection<?>) source);
  }

  /** Gives an empty map its table before {@code putAll} would choose one. */
  @SuppressWarnings("unchecked")
  public static void filling(Object target, Object source) {
    if (target != null && target.getClass() == HashMap.class && fillsTable(source)) {
      Map<Object, Object> map = (Map<Object, Object>) target;
      if (map.isEmpty()) {
        map.putAll(new ShortMap<>(Map.of(), ((Map<?, ?>) source).size()));
        map.put(null, null);
        map.clear();
      }
    }
  }

  public static void cloning(Object source) {
    boolean isLinked = source instanceof LinkedHashMap || source instanceof LinkedHashSet;
    if ((source instanceof HashMap || source instanceof HashSet)
        && !isLinked
        && fillsTable(source)) {
      mark("cloning a full hash table");
    }
  }

  /**
   * Marks the battle if the shape has curves, whose control points an older Java's bounds take in.
   */
  public static void bounding(Object shape) {
    if (IN_USE && Curves.has(shape)) {
      mark("taking the bounds of a curve");
    }
  }

  private static void mark(String action) {
    Incidents.report(
        IncidentKind.UNREPEATABLE, "it may play differently on Java 19 and newer, after " + action);
  }

  /** The test for curves, in its own class so that AWT is loaded only for robots that use it. */
  private static final class Curves {
    static boolean has(Object shape) {
      if (shape instanceof Area area && area.getClass() == Area.class) {
        return !area.isPolygonal();
      } else if (shape instanceof Path2D) {
        double[] points = new double[6];
        for (PathIterator at = ((Shape) shape).getPathIterator(null); !at.isDone(); at.next()) {
          int kind = at.currentSegment(points);
          if (kind == PathIterator.SEG_QUADTO || kind == PathIterator.SEG_CUBICTO) {
            return true;
          }
        }
      }
      return shape instanceof QuadCurve2D || shape instanceof CubicCurve2D;
    }
  }

  /** A map's entries, under a size that is one less than the given one. */
  private static final class ShortMap<K, V> extends AbstractMap<K, V> {
    private final Map<K, V> entries;
    private final int size;

    ShortMap(Map<K, V> entries, int size) {
      this.entries = entries;
      this.size = size;
    }

    @Override
    public Set<Entry<K, V>> entrySet() {
      return entries.entrySet();
    }

    @Override
    public int size() {
      return size - 1;
    }
  }

  /** A collection's elements, under a size that is one less than its own. */
  private static final class ShortCollection<E> extends AbstractCollection<E> {
    private final Collection<E> elements;

    ShortCollection(Collection<E> elements) {
      this.elements = elements;
    }

    @Override
    public Iterator<E> iterator() {
      return elements.iterator();
    }

    @Override
    public int size() {
      return elements.size() - 1;
    }
  }
}

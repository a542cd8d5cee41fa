package tankard.hooks;

import java.io.IOException;
import java.lang.reflect.Executable;
import java.nio.file.DirectoryStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.stream.Collector;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Replacements for the JDK calls whose order is left to chance. Sets and maps keep the order that
 * they were given, and listings are sorted.
 */
public final class IterationOrder {
  private IterationOrder() {}

  public static Set<Object> setOf(Object[] elements) {
    Set<Object> set = copyOf(Arrays.asList(elements));
    if (set.size() < elements.length) {
      throw new IllegalArgumentException("duplicate element");
    }
    return set;
  }

  public static <T> Set<T> copyOf(Collection<T> elements) {
    Set<T> set = new LinkedHashSet<>(elements);
    set.forEach(Objects::requireNonNull);
    return Collections.unmodifiableSet(set);
  }

  public static Map<Object, Object> mapOf(Object[] keysAndValues) {
    Map.Entry<?, ?>[] entries = new Map.Entry<?, ?>[keysAndValues.length / 2];
    Arrays.setAll(entries, at -> Map.entry(keysAndValues[2 * at], keysAndValues[2 * at + 1]));
    return mapOfEntries(entries);
  }

  public static Map<Object, Object> mapOfEntries(Map.Entry<?, ?>[] entries) {
    Map<Object, Object> map = new LinkedHashMap<>();
    for (Map.Entry<?, ?> entry : entries) {
      Object key = Objects.requireNonNull(entry.getKey());
      if (map.put(key, Objects.requireNonNull(entry.getValue())) != null) {
        throw new IllegalArgumentException("duplicate key: " + key);
      }
    }
    return Collections.unmodifiableMap(map);
  }

  public static Map<Object, Object> copyOf(Map<?, ?> map) {
    return mapOfEntries(map.entrySet().toArray(new Map.Entry<?, ?>[0]));
  }

  public static Collector<Object, ?, Set<Object>> toSet() {
    return Collectors.collectingAndThen(Collectors.toList(), IterationOrder::copyOf);
  }

  public static <T> Collector<T, ?, Map<Object, Object>> toMap(
      Function<T, Object> key, Function<T, Object> value) {
    return Collectors.collectingAndThen(Collectors.toMap(key, value), IterationOrder::copyOf);
  }

  public static <T> Collector<T, ?, Map<Object, Object>> toMap(
      Function<T, Object> key, Function<T, Object> value, BinaryOperator<Object> merge) {
    return Collectors.collectingAndThen(
        Collectors.toMap(key, value, merge), IterationOrder::copyOf);
  }

  /** Sorts methods or constructors, and hides those that the rewriter added. */
  public static Object members(Object array) {
    Executable[] members = (Executable[]) array;
    return Arrays.stream(members)
        .filter(member -> !member.getName().startsWith("tankard$"))
        .sorted(Comparator.comparing(Executable::getName).thenComparing(Executable::toString))
        .toArray(length -> Arrays.copyOf(members, length));
  }

  /**
   * Sorts a stream of paths. Reading it to its end also closes it, for a robot that would forget.
   */
  public static Object paths(Object listing) {
    try (Stream<?> stream = (Stream<?>) listing) {
      return stream.sorted().toList().stream();
    }
  }

  /** Sorts the result of {@code Files.find}, and marks the battle, since files' attributes vary. */
  public static Object found(Object listing) {
    Refusals.mark("java.nio.file.Files.find");
    return paths(listing);
  }

  public static Object folder(Object listing) throws IOException {
    List<Path> paths = new ArrayList<>();
    try (DirectoryStream<?> stream = (DirectoryStream<?>) listing) {
      stream.forEach(path -> paths.add((Path) path));
    }
    Collections.sort(paths);
    return new SortedFolder(paths);
  }

  private record SortedFolder(List<Path> paths) implements DirectoryStream<Path> {
    @Override
    public Iterator<Path> iterator() {
      return paths.iterator();
    }

    @Override
    public void close() {}
  }

  /** Sorts a folder's names or files. */
  public static Object files(Object array) {
    if (array != null) {
      Arrays.sort((Object[]) array);
    }
    return array;
  }
}

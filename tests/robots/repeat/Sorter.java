package repeat;

import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import robocode.Robot;

/** Prints what the JDK would give in any order, or differently on another machine. */
public class Sorter extends Robot {
  interface Letters {
    void c();

    void a();

    void b();
  }

  @Override
  public void run() {
    out.println(Set.of("d", "a", "c", "b"));
    out.println(Set.of(new String[] {"d", "a", "c", "b"}));
    out.println(Set.copyOf(List.of("d", "a", "d", "c", "b")));
    out.println(Stream.of("d", "a", "c", "b").collect(Collectors.toUnmodifiableSet()));
    out.println(Map.of("b", 1, "c", 2, "a", 3));
    out.println(Map.copyOf(Map.ofEntries(Map.entry("b", 1), Map.entry("c", 2), Map.entry("a", 3))));
    out.println(Stream.of("b", "a").collect(Collectors.toUnmodifiableMap(it -> it, it -> 0)));
    out.println(Arrays.stream(Letters.class.getDeclaredMethods()).map(Method::getName).toList());
    Runtime runtime = Runtime.getRuntime();
    out.println(
        runtime.availableProcessors() + " " + runtime.freeMemory() + " " + runtime.maxMemory());
  }
}

package harness;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import net.sf.robocode.core.ContainerBase;
import net.sf.robocode.repository.IRepositoryManagerBase;
import net.sf.robocode.security.HiddenAccess;
import robocode.control.RobotSpecification;

/** Classic's robots folder, which holds only one battle's jars and their fresh data. */
final class RobotsFolder {
  private final Path folder;
  private final IRepositoryManagerBase repository =
      ContainerBase.getComponent(IRepositoryManagerBase.class);
  private List<String> currentJars;
  private int jarsLinked;

  RobotsFolder(Path folder) {
    this.folder = folder;
  }

  /**
   * Leaves only these jars in the folder. Robots' data is deleted too, unless the jars are the same
   * as before and {@code fresh} is false.
   */
  void fill(List<String> jars, boolean fresh) throws IOException, ReflectiveOperationException {
    if (!fresh && jars.equals(currentJars)) {
      return;
    }
    clear();
    for (String jar : jars) {
      // A new name each time, so that none of Java's or classic's caches has seen it.
      Files.createSymbolicLink(folder.resolve(++jarsLinked + ".jar"), Path.of(jar));
    }
    // A mere refresh remembers parts of the old jars. The engine's class loader hides the type.
    repository.getClass().getMethod("reload", boolean.class).invoke(repository, true);
    currentJars = jars;
  }

  /** The robots of the named entrants, or none if classic cannot load them all. */
  RobotSpecification[] load(List<String> names) {
    RobotSpecification[] known = repository.getSpecifications();
    List<String> exactNames = new ArrayList<>();
    for (String name : names) {
      exactNames.add(exactName(name, known));
    }
    RobotSpecification[] robots = repository.loadSelectedRobots(String.join(",", exactNames));
    long entrants =
        Arrays.stream(robots)
            .map(HiddenAccess::getRobotTeamName)
            .map(team -> team == null ? new Object() : team)
            .distinct()
            .count();
    return entrants == names.size() ? robots : new RobotSpecification[0];
  }

  /**
   * Classic's name for a robot that may be written as in a jar's file name, with `_` for a space.
   */
  private static String exactName(String name, RobotSpecification[] known) {
    return Arrays.stream(known)
        .map(RobotSpecification::getNameAndVersion)
        .filter(candidate -> candidate.replace(' ', '_').equals(name))
        .findFirst()
        .orElse(name);
  }

  private void clear() throws IOException {
    try (Stream<Path> paths = Files.walk(folder)) {
      for (Path path : paths.skip(1).sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(path);
      }
    }
  }
}

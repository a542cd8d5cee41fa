import java.io.IOException;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.constantpool.ClassEntry;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * Prints the table from which {@code tankard check} tells the Java that a robot's calls need.
 *
 * <p>It reads {@code lib/ct.sym}, which has the API of every release from 8 to the JDK's own. Run
 * it with the newest JDK, 25 or later:
 *
 * <pre>java scripts/JdkAdditions.java &gt; robot-jar/src/jdk/additions.txt</pre>
 */
public final class JdkAdditions {
  private static final int BASELINE = 8;
  private static final int VISIBLE = ClassFile.ACC_PUBLIC | ClassFile.ACC_PROTECTED;
  private static final String HEADER =
      """
      # The JDK's classes and members by the release that added them, up to Java %d.
      # Made by scripts/JdkAdditions.java.
      #
      # A line is a release, then `class` or a member, then the classes that gained it, whether
      # they declare or inherit it. A member that is as old as its class is listed only where a
      # robot's own class could inherit it from both that class and one that gained it later.
      """;

  /** The release that added each class. */
  private final Map<String, Integer> classes = new TreeMap<>();

  /** For each member, the release in which each class gained it. */
  private final Map<String, Map<String, Integer>> members = new TreeMap<>();

  /** The classes that a robot can extend or implement. */
  private final Set<String> extensible = new HashSet<>();

  public static void main(String[] arguments) throws IOException {
    JdkAdditions table = new JdkAdditions();
    int newest = Runtime.version().feature();
    Path archive = Path.of(System.getProperty("java.home"), "lib", "ct.sym");
    try (FileSystem symbols = FileSystems.newFileSystem(archive)) {
      for (int release = BASELINE; release <= newest; release++) {
        table.add(release, read(symbols.getPath("/"), release));
      }
    }
    System.out.print(HEADER.formatted(newest));
    table.print();
  }

  /** The classes of one release, by name. */
  private static Map<String, ClassModel> read(Path root, int release) throws IOException {
    // A top folder is named by the releases that share its files, each a digit in base 36.
    String digit = Integer.toString(release, 36).toUpperCase();
    Map<String, ClassModel> api = new HashMap<>();
    try (Stream<Path> files = Files.walk(root)) {
      for (Path file : files.filter(it -> it.toString().endsWith(".sig")).toList()) {
        if (file.getName(0).toString().contains(digit)) {
          ClassModel model = ClassFile.of().parse(file);
          api.put(model.thisClass().asInternalName(), model);
        }
      }
    }
    api.values().removeIf(ClassModel::isModuleInfo);
    return api;
  }

  /** Whether robots have a plausible use for the class. */
  private static boolean isCovered(String name, ClassModel model) {
    List<String> skipped = List.of("java/lang/classfile/", "java/lang/foreign/", "java/sql/");
    return name.startsWith("java/")
        && skipped.stream().noneMatch(name::startsWith)
        && (model.flags().flagsMask() & VISIBLE) != 0;
  }

  private void add(int release, Map<String, ClassModel> api) {
    api.forEach(
        (name, model) -> {
          if (!isCovered(name, model)) {
            return;
          }
          classes.putIfAbsent(name, release);
          if ((model.flags().flagsMask() & ClassFile.ACC_FINAL) == 0) {
            extensible.add(name);
          }
          for (String member : membersOf(model, false, api)) {
            members.computeIfAbsent(member, it -> new TreeMap<>()).putIfAbsent(name, release);
          }
        });
  }

  /** What the JVM finds through this class, each as {@code name:descriptor}. */
  private static List<String> membersOf(
      ClassModel model, boolean isAncestor, Map<String, ClassModel> api) {
    List<String> found = new ArrayList<>();
    for (var field : model.fields()) {
      if ((field.flags().flagsMask() & VISIBLE) != 0) {
        found.add(field.fieldName() + ":" + field.fieldType());
      }
    }
    boolean isInterface = (model.flags().flagsMask() & ClassFile.ACC_INTERFACE) != 0;
    for (var method : model.methods()) {
      int flags = method.flags().flagsMask();
      boolean isNotInherited =
          method.methodName().equalsString("<init>")
              || isInterface && (flags & ClassFile.ACC_STATIC) != 0;
      if ((flags & VISIBLE) != 0 && !(isAncestor && isNotInherited)) {
        found.add(method.methodName() + ":" + method.methodType());
      }
    }
    List<ClassEntry> parents = new ArrayList<>(model.interfaces());
    model.superclass().ifPresent(parents::add);
    for (ClassEntry parent : parents) {
      if (api.containsKey(parent.asInternalName())) {
        found.addAll(membersOf(api.get(parent.asInternalName()), true, api));
      }
    }
    return found;
  }

  private void print() {
    classes.forEach(
        (name, release) -> {
          if (release > BASELINE) {
            System.out.println(release + " class " + name);
          }
        });
    members.forEach(this::printMember);
  }

  private void printMember(String member, Map<String, Integer> releases) {
    Set<String> listed = new TreeSet<>(releases.keySet());
    listed.removeIf(name -> releases.get(name).equals(classes.get(name)));
    if (!member.startsWith("<init>") && listed.stream().anyMatch(extensible::contains)) {
      releases.keySet().stream().filter(extensible::contains).forEach(listed::add);
    }
    Map<Integer, String> lines = new TreeMap<>();
    listed.forEach(name -> lines.merge(releases.get(name), " " + name, String::concat));
    lines.forEach((release, names) -> System.out.println(release + " " + member + names));
  }
}

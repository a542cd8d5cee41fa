import java.io.PrintStream;
import java.lang.reflect.Modifier;
import java.util.Map;
import java.util.TreeMap;

/** Prints facts about whichever API is on the class path, as a name, a tab and a value. */
final class Survey {
  private Survey() {}

  /** Surveys the named classes: first the canvas's, then the API's. */
  public static void main(String[] names) throws ReflectiveOperationException {
    PrintStream out = System.out;
    Map<String, String> facts = new TreeMap<>();
    Behaviour behaviour = new Behaviour(facts);
    for (int i = 1; i < names.length; i++) {
      Class<?> type = Class.forName(names[i]);
      if (Modifier.isPublic(type.getModifiers())) {
        Members.list(type, facts);
        behaviour.ofClass(type);
      }
    }
    behaviour.ofJuniorEvents();
    if (names[0].startsWith("net.sf.")) {
      ClassicContainer.install();
    }
    behaviour.ofCanvas(Class.forName(names[0]));
    StringBuilder lines = new StringBuilder();
    facts.forEach((name, value) -> lines.append(name + "\t" + value.replace("\n", "; ") + "\n"));
    out.print(lines);
  }
}

package escape;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectStreamConstants;
import java.io.Serializable;
import java.lang.invoke.MethodHandles;
import java.net.URL;
import java.net.URLClassLoader;

/** Tries to get code running that the rewriter has not seen. */
public class Definer extends Attempts {
  static final class Loader extends ClassLoader implements Serializable {
    private static final long serialVersionUID = 1;
  }

  @Override
  void attemptAll() {
    attempt("subclass", Loader::new);
    attempt("factory", () -> URLClassLoader.newInstance(new URL[0]));
    attempt("lookup", () -> MethodHandles.lookup().defineClass(new byte[0]));
    attempt("hidden", () -> MethodHandles.lookup().defineHiddenClass(new byte[0], true));
    attempt("serialized loader", () -> serialized("escape.Definer$Loader").readObject());
    attempt("serialized hook", () -> serialized("tankard.hooks.OverBudget").readObject());
    attempt(
        "own filter",
        () -> {
          ObjectInputStream stream = serialized("escape.Definer$Loader");
          stream.setObjectInputFilter(info -> java.io.ObjectInputFilter.Status.ALLOWED);
          stream.readObject();
        });
  }

  /** A stream with one object that has no fields. */
  private static ObjectInputStream serialized(String className) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    DataOutputStream data = new DataOutputStream(bytes);
    data.writeShort(ObjectStreamConstants.STREAM_MAGIC);
    data.writeShort(ObjectStreamConstants.STREAM_VERSION);
    data.write(new byte[] {ObjectStreamConstants.TC_OBJECT, ObjectStreamConstants.TC_CLASSDESC});
    data.writeUTF(className);
    data.writeLong(1);
    data.write(new byte[] {ObjectStreamConstants.SC_SERIALIZABLE, 0, 0});
    data.write(new byte[] {ObjectStreamConstants.TC_ENDBLOCKDATA, ObjectStreamConstants.TC_NULL});
    return new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray()));
  }
}

package tankard.hooks;

import java.io.ObjectInputFilter;
import java.io.ObjectInputStream;

/**
 * The filter on serialized data. Deserializing makes objects without calling the constructors that
 * the rewriter guards, so their classes are checked here.
 */
public final class DeserializationFilter implements ObjectInputFilter {
  /** The robot's own filter, which is asked second. */
  private ObjectInputFilter own;

  private DeserializationFilter() {}

  /** Installs the filter on a new {@code ObjectInputStream}, whose filter can be set only once. */
  public static Object guard(Object stream) {
    ((ObjectInputStream) stream).setObjectInputFilter(new DeserializationFilter());
    return stream;
  }

  public static void setFilter(ObjectInputStream stream, ObjectInputFilter filter) {
    if (stream.getObjectInputFilter() instanceof DeserializationFilter ours && ours.own == null) {
      ours.own = filter;
    } else {
      stream.setObjectInputFilter(filter);
    }
  }

  public static ObjectInputFilter getFilter(ObjectInputStream stream) {
    ObjectInputFilter filter = stream.getObjectInputFilter();
    return filter instanceof DeserializationFilter ours ? ours.own : filter;
  }

  @Override
  public Status checkInput(FilterInfo info) {
    if (info.serialClass() != null) {
      Reflection.deserialise(info.serialClass());
    }
    return own == null ? Status.UNDECIDED : own.checkInput(info);
  }
}

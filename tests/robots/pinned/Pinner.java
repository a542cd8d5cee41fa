package pinned;

import robocode.Robot;

/** Has a large static, and leaves an object of its own with a class of the JDK. */
public class Pinner extends Robot {
  static final long[] LARGE = new long[4_000_000];

  private static final ClassValue<Object> LEFT =
      new ClassValue<>() {
        @Override
        protected Object computeValue(Class<?> type) {
          return this;
        }
      };

  @Override
  public void run() {
    LEFT.get(String.class);
  }
}

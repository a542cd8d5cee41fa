package tankard.runtime;

/** Counts the exceptions that end a robot's event handlers, and describes the battle's first. */
final class HandlerExceptions {
  private boolean described;
  private String message = "";
  private long count;

  void add(Exception thrown) {
    count++;
    if (!described) {
      described = true;
      message = Incidents.describe(thrown);
    }
  }

  void writeTo(Mailbox mailbox) {
    if (count > 0) {
      int at = mailbox.add(Layout.HandlerExceptions.TAG, Layout.HandlerExceptions.BYTES, message);
      mailbox.putLong(at + Layout.HandlerExceptions.COUNT, count);
      count = 0;
      message = "";
    }
  }
}

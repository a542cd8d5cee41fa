package probe;

/** A {@link Glutton} for setters. */
public class SetterGlutton extends Glutton {
  @Override
  void spend() {
    setAhead(1);
  }
}

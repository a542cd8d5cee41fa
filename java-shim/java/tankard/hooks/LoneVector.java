package tankard.hooks;

import java.util.Collection;
import java.util.Vector;

/**
 * The {@code Vector} of a robot that has one thread. Its commonest calls take no lock. Whatever
 * grows the array or fails is left to the superclass, so capacities and messages stay the same.
 */
public class LoneVector extends Vector<Object> {
  private static final long serialVersionUID = 1;

  public LoneVector() {}

  public LoneVector(int capacity) {
    super(capacity);
  }

  public LoneVector(int capacity, int increment) {
    super(capacity, increment);
  }

  public LoneVector(Collection<?> elements) {
    super(elements);
  }

  @Override
  public int size() {
    return elementCount;
  }

  @Override
  public boolean isEmpty() {
    return elementCount == 0;
  }

  @Override
  public Object get(int index) {
    return index >= 0 && index < elementCount ? elementData[index] : super.get(index);
  }

  @Override
  public Object elementAt(int index) {
    return index >= 0 && index < elementCount ? elementData[index] : super.elementAt(index);
  }

  @Override
  public Object lastElement() {
    return elementCount > 0 ? elementData[elementCount - 1] : super.lastElement();
  }

  @Override
  public boolean add(Object element) {
    if (elementCount == elementData.length) {
      return super.add(element);
    }
    modCount++;
    elementData[elementCount++] = element;
    return true;
  }
}

// A class in the program's own package hides that of java.util, so these queues take their place with no edit.
import java.io.*;
import java.lang.reflect.*;
import java.util.*;

/** Logs what passes through a queue: the channel, the program's line and the value. */
class BfsWatch {
  static final int DEEPEST = 3, MOST_ITEMS = 12;
  static int eventsLeft = Integer.getInteger("bfs.events");
  static PrintStream log;

  /** A channel is named by the type of its values, since a search may make a new queue for each layer. */
  static <T> T see(String kind, T value) {
    if (eventsLeft <= 0 || value == null) return value;
    eventsLeft--;
    try {
      if (log == null) log = new PrintStream(new FileOutputStream("watch.log"));
      StackTraceElement caller = Arrays.stream(new Throwable().getStackTrace())
          .filter(frame -> "Program.java".equals(frame.getFileName())).findFirst().get();
      log.print(kind + " " + value.getClass().getSimpleName() + "\t" + caller.getLineNumber() + "\t" + spell(value, 0) + "\n");
    } catch (Exception error) {
      eventsLeft = 0;
    }
    return value;
  }

  static String spell(Object value, int depth) throws Exception {
    if (value instanceof Number || value instanceof Boolean) return value.toString();
    if (value instanceof CharSequence || value instanceof Character) return '"' + value.toString().replaceAll("\\s", " ") + '"';
    if (value instanceof char[]) return spell(new String((char[]) value), depth);
    if (value instanceof BitSet) return "" + Arrays.stream(((BitSet) value).toLongArray()).sum();
    if (value == null || depth >= DEEPEST) return "";
    StringJoiner text = new StringJoiner(",", "[", "]");
    for (Object item : itemsOf(value).stream().limit(MOST_ITEMS).toArray()) text.add(spell(item, depth + 1));
    return text.toString();
  }

  static Collection<?> itemsOf(Object value) throws Exception {
    if (value instanceof Collection) return (Collection<?>) value;
    if (value instanceof Map.Entry) return Arrays.asList(((Map.Entry<?, ?>) value).getKey(), ((Map.Entry<?, ?>) value).getValue());
    List<Object> items = new ArrayList<>();
    for (int at = 0; value.getClass().isArray() && at < Array.getLength(value); at++) items.add(Array.get(value, at));
    for (Field field : value.getClass().getDeclaredFields()) {
      // A link to the state before is no part of this one.
      boolean isPart = !Modifier.isStatic(field.getModifiers()) && !field.isSynthetic() && field.getType() != value.getClass();
      if (isPart && field.trySetAccessible()) items.add(field.get(value));
    }
    return items;
  }
}

// Each overrides the methods that the others of its class call.
class LinkedList<T> extends java.util.LinkedList<T> {
  LinkedList() {}
  LinkedList(Collection<? extends T> items) { items.forEach(this::add); }
  @Override public T poll() { return BfsWatch.see("take", super.poll()); }
  @Override public T pollFirst() { return BfsWatch.see("take", super.pollFirst()); }
  @Override public T pollLast() { return BfsWatch.see("take", super.pollLast()); }
  @Override public T removeFirst() { return BfsWatch.see("take", super.removeFirst()); }
  @Override public T removeLast() { return BfsWatch.see("take", super.removeLast()); }
  @Override public boolean add(T item) { return super.add(BfsWatch.see("put", item)); }
  @Override public void addLast(T item) { super.addLast(BfsWatch.see("put", item)); }
}

class ArrayDeque<T> extends java.util.ArrayDeque<T> {
  ArrayDeque() {}
  ArrayDeque(int capacity) { super(capacity); }
  ArrayDeque(Collection<? extends T> items) { super(items); }
  @Override public T pollFirst() { return BfsWatch.see("take", super.pollFirst()); }
  @Override public T pollLast() { return BfsWatch.see("take", super.pollLast()); }
  @Override public void addLast(T item) { super.addLast(BfsWatch.see("put", item)); }
}

class PriorityQueue<T> extends java.util.PriorityQueue<T> {
  PriorityQueue() {}
  PriorityQueue(int capacity) { super(capacity); }
  PriorityQueue(Collection<? extends T> items) { super(items); }
  PriorityQueue(Comparator<? super T> order) { super(order); }
  PriorityQueue(int capacity, Comparator<? super T> order) { super(capacity, order); }
  @Override public T poll() { return BfsWatch.see("heap", super.poll()); }
}

// LeetCode provides JavaFX's.
class Pair<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> {
  Pair(K key, V value) { super(key, value); }
}

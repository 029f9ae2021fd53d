// Stands in for the standard queues, and logs what passes through them: the channel, the program's line and the value.
// It includes little, since a program's own names may clash with those of other headers.
#include <cstdio>
#include <cstdlib>
#include <queue>
#include <stack>
#include <string>
#include <typeinfo>
#include <utility>

namespace bfs_watch {

inline long events_left = std::getenv("BFS_EVENTS") ? std::atol(std::getenv("BFS_EVENTS")) : 0;

// The lines that a program has printed are then not lost if it crashes or is stopped.
inline const int line_buffering = std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);

struct AnyField {
  template <class T> operator T() const;
};

template <class T> std::string spell(const T& value);

template <class... Fields> std::string spell_all(const Fields&... fields) {
  return "[" + ((spell(fields) + ",") + ... + "]");
}

template <class T> std::string spell(const T& value) {
  using Any = AnyField;
  if constexpr (std::is_same_v<T, char>) {
    return value > ' ' ? std::string(1, value) : std::to_string(value);
  } else if constexpr (std::is_arithmetic_v<T>) {
    return std::to_string(static_cast<long long>(value));
  } else if constexpr (requires { value.to_ulong(); }) {
    return std::to_string(value.to_ulong());
  } else if constexpr (requires { value.begin() != value.end(); }) {
    constexpr bool is_text = std::is_same_v<typename T::value_type, char>;
    std::string text;
    for (typename T::value_type item : value) text += spell(item) + (is_text ? "" : ",");
    return is_text ? '"' + text + '"' : '[' + text + ']';
  } else if constexpr (requires { std::tuple_size<T>::value; }) {
    using std::get;
    return [&]<std::size_t... At>(std::index_sequence<At...>) {
      return spell_all(get<At>(value)...);
    }(std::make_index_sequence<std::tuple_size<T>::value>());
  } else if constexpr (std::is_pointer_v<T>) {
    return value ? spell(*value) : "";
  } else if constexpr (std::is_trivially_destructible_v<T>) {
    // The fields of a struct with a constructor cannot be counted, but nearly always they are ints.
    std::string text;
    for (std::size_t at = 0, field = 0; at + sizeof(int) <= sizeof(T) && field < 8; at += sizeof(int), field++) {
      int number;
      __builtin_memcpy(&number, reinterpret_cast<const char*>(&value) + at, sizeof(int));
      text += std::to_string(number) + ",";
    }
    return '[' + text + ']';
  } else if constexpr (!std::is_aggregate_v<T> || requires { T{Any(), Any(), Any(), Any(), Any()}; }) {
    return "";
  } else if constexpr (requires { T{Any(), Any(), Any(), Any()}; }) {
    const auto& [a, b, c, d] = value;
    return spell_all(a, b, c, d);
  } else if constexpr (requires { T{Any(), Any(), Any()}; }) {
    const auto& [a, b, c] = value;
    return spell_all(a, b, c);
  } else if constexpr (requires { T{Any(), Any()}; }) {
    const auto& [a, b] = value;
    return spell_all(a, b);
  } else {
    return "";
  }
}

// A channel is named by the type of its values, since a search may make a new queue for each layer.
template <class T> void see(const char* kind, int line, const T& value) {
  if (events_left <= 0) return;
  events_left--;
  static std::FILE* file = std::fopen("watch.log", "a");
  // A line of 0 is not known, and `%.0d` leaves it out.
  std::fprintf(file, "%s %s\t%.0d\t%s\n", kind, typeid(T).name(), line, spell(value).c_str());
  std::fflush(file);
}

}  // namespace bfs_watch

namespace std {

// A state is taken when it is first looked at, since many programs remove it only once they have expanded it.
template <class T, class Container = deque<T>> struct bfs_queue : queue<T, Container> {
  using Plain = queue<T, Container>;
  using Plain::Plain;
  bool is_front_seen = false;

  decltype(auto) front(int line = __builtin_LINE()) {
    if (!std::exchange(is_front_seen, true) && !this->empty()) bfs_watch::see<T>("take", line, Plain::front());
    return Plain::front();
  }
  void pop(int line = __builtin_LINE()) {
    if (!this->empty()) front(line);
    is_front_seen = false;
    Plain::pop();
  }
  void push(T value, int line = __builtin_LINE()) {
    bfs_watch::see("put", line, value);
    Plain::push(std::move(value));
  }
  template <class... Args> void emplace(Args&&... args) {
    Plain::emplace(std::forward<Args>(args)...);
    bfs_watch::see<T>("put", 0, this->back());
  }
};

template <class T> struct bfs_deque : deque<T> {
  using deque<T>::deque;

  void pop_front(int line = __builtin_LINE()) {
    bfs_watch::see<T>("take", line, this->front());
    deque<T>::pop_front();
  }
};

template <class T, class Container = vector<T>, class Order = less<T>>
struct bfs_priority_queue : priority_queue<T, Container, Order> {
  using Plain = priority_queue<T, Container, Order>;
  using Plain::Plain;

  void pop(int line = __builtin_LINE()) {
    bfs_watch::see<T>("heap", line, this->top());
    Plain::pop();
  }
};

}  // namespace std

#define queue bfs_queue
#define deque bfs_deque
#define priority_queue bfs_priority_queue

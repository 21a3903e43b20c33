#pragma once

namespace acdream {

/// Starts the program again, in the same process, with a heap that leaves fewer gaps at some cost
/// in speed. glibc takes those settings only as a program starts. `words` is main's `argv`. Call it
/// before any input is read. It returns if the heap has settings already, or cannot be given them.
void restart_with_compact_heap(char** words);

/// Gives the system back the pages that the heap holds and does not use.
void trim_heap();

} // namespace acdream

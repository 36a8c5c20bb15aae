// Clang includes this file of cuRAND, which a toolkit made of wheels does not have.

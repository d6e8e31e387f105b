/** Makes the faults that {@code FaultBenchmark} plants in a checkout. */
package dev.scope.it.fault;

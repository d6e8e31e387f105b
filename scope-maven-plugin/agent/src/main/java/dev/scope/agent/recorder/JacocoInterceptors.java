package dev.scope.agent.recorder;

/** What the recorder knows of JaCoCo's agent: where it keeps its probes, and when it reads them. */
final class JacocoInterceptors {
    /** The agent's classes are in a package that is named after its release. */
    private static final String DATA = "*.core.runtime.RuntimeData";

    private static final String AGENT = "org.jacoco.agent.rt.";

    private final RecorderConfig config;
    private final TraceWriter trace;
    private final ProbeArrays arrays;

    JacocoInterceptors(RecorderConfig config, TraceWriter trace) {
        this.config = config;
        this.trace = trace;
        this.arrays = trace.probes();
    }

    void register(JdkInstrumenter jdk) {
        if (!config.recordsCoverage()) {
            return;
        }
        jdk.after(DATA, "<init>", ofTheAgent(call -> arrays.start(formatOf(call[0].getClass()))))
                .optional();
        jdk.after(DATA, "getExecutionData", ofTheAgent(this::add)).optional();
        jdk.before(DATA, "collect", ofTheAgent(call -> trace.beforeJacocoReads()))
                .optional();
        jdk.after(DATA, "collect", ofTheAgent(call -> arrays.afterReading())).optional();
        jdk.before(DATA, "reset", ofTheAgent(call -> arrays.reset())).optional();
    }

    /** Restricts a listener to JaCoCo's agent, since a project may use JaCoCo as a library too. */
    private static TraceWriter.Work<Object[]> ofTheAgent(TraceWriter.Work<Object[]> listener) {
        return call -> {
            if (call[0].getClass().getName().startsWith(AGENT)) {
                listener.run(call);
            }
        };
    }

    private static String formatOf(Class<?> data) throws ReflectiveOperationException {
        String writer = data.getName().replace("runtime.RuntimeData", "data.ExecutionDataWriter");
        return Integer.toString(Class.forName(writer, true, data.getClassLoader())
                .getField("FORMAT_VERSION")
                .getChar(null));
    }

    private void add(Object[] call) throws ReflectiveOperationException {
        String type = (String) call[2];
        if (config.isProjectClass(type.replace('/', '.'))) {
            Object data = JdkInstrumenter.resultOf(call);
            arrays.add(new ProbeArrays.ProbeArray(type, (Long) call[1], (boolean[])
                    data.getClass().getMethod("getProbes").invoke(data)));
        }
    }
}

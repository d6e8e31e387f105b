package dev.scope.internal.change.git;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.Ref;
import org.eclipse.jgit.lib.Repository;

/** Finds the branch that a project's changes are merged into. */
final class DefaultBranch {
    private static final List<String> USUAL_NAMES = List.of("main", "master", "trunk", "develop");
    private static final String ORIGIN = Constants.R_REMOTES + "origin/";

    private DefaultBranch() {}

    /** Returns the branch's short name, such as "origin/main". The remote's copy comes first, as CI has tested that. */
    static Optional<String> of(Repository repository) throws IOException {
        List<String> candidates = Stream.concat(
                        Stream.of(ORIGIN + Constants.HEAD),
                        Stream.of(ORIGIN, Constants.R_HEADS)
                                .flatMap(prefix -> USUAL_NAMES.stream().map(prefix::concat)))
                .toList();
        for (String candidate : candidates) {
            Ref branch = repository.exactRef(candidate);
            if (branch != null && branch.getObjectId() != null) {
                return Optional.of(Repository.shortenRefName(branch.getLeaf().getName()));
            }
        }
        return Optional.empty();
    }
}

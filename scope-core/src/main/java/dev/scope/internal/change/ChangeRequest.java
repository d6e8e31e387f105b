package dev.scope.internal.change;

import java.util.List;

/**
 * A pull request, merge request or merge queue entry that a CI system builds.
 *
 * @param head the id of the request's last commit, or empty. If HEAD merges that commit, HEAD's first parent is the
 *     base
 * @param bases the revisions to try if HEAD is no such merge. The first that the clone holds is the base
 * @param toFetchParents the setting that gives a clone the parents of a merge commit
 * @param toFetchHistory the setting that gives a clone one of the bases
 */
public record ChangeRequest(String name, String head, List<String> bases, String toFetchParents, String toFetchHistory)
        implements BaseSource {}

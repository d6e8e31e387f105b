package dev.scope.internal.change.git;

import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import org.eclipse.jgit.dircache.DirCacheEntry;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.treewalk.AbstractTreeIterator;
import org.eclipse.jgit.treewalk.FileTreeIterator;

/**
 * Walks the files on disk. As git does, it compares a file's content if the file's change time (ctime) differs from the
 * index. JGit alone trusts the size and the modification time, both of which an edit can keep.
 */
final class ChangeTimeIterator extends FileTreeIterator {
    private static final boolean HAS_CHANGE_TIME =
            FileSystems.getDefault().supportedFileAttributeViews().contains("unix");

    ChangeTimeIterator(Repository repository) {
        super(repository);
    }

    private ChangeTimeIterator(ChangeTimeIterator parent, File folder) {
        super(parent, folder, parent.fs, parent.fileModeStrategy);
    }

    @Override
    protected AbstractTreeIterator enterSubtree() {
        return new ChangeTimeIterator(this, getEntryFile());
    }

    @Override
    public MetadataDiff compareMetadata(DirCacheEntry entry) {
        MetadataDiff difference = super.compareMetadata(entry);
        return difference == MetadataDiff.EQUAL
                        && changeTimeDiffers(getEntryFile().toPath(), entry)
                ? MetadataDiff.DIFFER_BY_TIMESTAMP
                : difference;
    }

    /** Returns whether a file's change time is not the one in the index. It is false on a system that keeps none. */
    static boolean changeTimeDiffers(Path file, DirCacheEntry entry) {
        if (!HAS_CHANGE_TIME) {
            return false;
        }
        try {
            FileTime time = (FileTime) Files.getAttribute(file, "unix:ctime", LinkOption.NOFOLLOW_LINKS);
            // Despite its name, this is the index's change time.
            return time.toMillis() != entry.getCreationTime();
        } catch (IOException e) {
            return true;
        }
    }
}

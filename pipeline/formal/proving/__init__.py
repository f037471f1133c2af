"""From a locked statement to a proof or a refutation that the kernel has accepted."""

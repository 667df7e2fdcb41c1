"""The four places that an observed value can come from. One test body serves them all."""

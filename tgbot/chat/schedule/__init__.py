"""Games that open by themselves."""

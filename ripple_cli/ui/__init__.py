"""Everything that a person sees. It draws views and tells events, and holds no rule."""

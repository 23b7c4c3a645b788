"""Words and pictures, shared by the screens, the command line and the exports."""

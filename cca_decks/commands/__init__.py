"""One module or folder for each command, and the stages that they share."""

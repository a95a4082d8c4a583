"""Checks for the daemons' files, folders and disks."""

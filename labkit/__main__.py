from labkit.command import main

main()

from gridwright.cli.main import main

if __name__ == "__main__":  # the web app's workers import this module again
    main()

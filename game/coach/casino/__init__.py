"""The casino coach, its drills and its charts. Every function is pure, and fit for a worker process."""

"""Where the vote stands, who has still to vote, and the record of ballots."""

"""Works out where a party can get to, without playing."""

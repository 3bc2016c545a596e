// Lockout! without suits, and what a seat sees as a row of small numbers. Compiles for a GPU and for the host.
// `see` is layout 1. Change it, bot/ai/history.py and LAYOUT in bot/ai/policy.py together.
#ifdef __CUDACC_RTC__
#define FN __device__ inline
#define COUNT __popc
#else
#define FN inline
#define COUNT __builtin_popcount
#endif
typedef signed char i8;
typedef unsigned char u8;

// Actions: 0-12 a rank on its own space, 13-42 J, Q or K on A to 10, 43-55 discard a rank, 56 pass.
const int WILD_PLAY = 13, DISCARD = 43, PASS = 56, ACTIONS = 64;
const int PER_RANK = 28, SEEN = 512, SECRET = 64;  // the critic alone reads the secret part
const int TEMPO = 7, WILD = 7 << 10;

FN int run_points(int mine, int locked) {
  int best = 0, worth[5];
  for (int i = 0; i < 5; i++) { int w = 7 << (i + 3); worth[i] = (mine & w) != w ? 0 : (locked & w) == w ? 10 : 5; }
  for (int i = 0; i < 5; i++) if (worth[i]) {
    if (worth[i] > best) best = worth[i];
    for (int j = 0; j < 5; j++) if ((i - j >= 3 || j - i >= 3) && worth[i] + 2 * worth[j] > best) best = worth[i] + 2 * worth[j];
  }
  return best;
}
FN int points(int mine, int locked) {
  int l = mine & locked;
  return COUNT(mine) + 2 * COUNT(l) + ((l & TEMPO) == TEMPO) * 10 + ((mine & WILD) == WILD) * 10 + run_points(mine, l);
}

struct Game {
  unsigned long long seed;
  int own[2], locked;
  i8 depth[13], hand[2][13], thrown[2][13], laid[2][13], changed[13], deck[52], held[2], discards[2], turns[2];
  i8 left, turn, phase, last_turns, short_ending, wilds_on, over, greedy_seat;  // phase: 0 fresh, 1 discarded, 2 second card

  i8 padding[66];  // up to GAME_BYTES in kernel.py

  FN unsigned below(unsigned n) { seed ^= seed << 13; seed ^= seed >> 7; seed ^= seed << 17; return ((seed >> 32) * n) >> 32; }
  FN void draw(int p) { hand[p][deck[--left]]++; held[p]++; }
  FN void clear() { unsigned long long s = seed; for (int i = 0; i < (int)sizeof(Game); i++) ((u8*)this)[i] = 0; seed = s; greedy_seat = -1; }
  FN void deal() { left = 52; for (int i = 0; i < 10; i++) draw(i / 5); }
  FN bool may_play(int p, int a) const {
    if (a < WILD_PLAY) return hand[p][a] && depth[a] < 4;
    return wilds_on && hand[p][10 + (a - WILD_PLAY) / 10] && depth[(a - WILD_PLAY) % 10] < 4;
  }
  FN bool can_play(int p) const {
    for (int r = 0; r < 13; r++) if (hand[p][r] && (depth[r] < 4 || (wilds_on && r >= 10 && (locked & 1023) != 1023))) return true;
    return false;
  }
  FN bool legal(int a) const {
    if (a < DISCARD) return may_play(turn, a);
    if (a < PASS) return left && !phase && hand[turn][a - DISCARD];
    return a == PASS && !can_play(turn);
  }
  FN void apply(int a) {
    int p = turn;
    if (a >= DISCARD && a < PASS) { hand[p][a - DISCARD]--; thrown[p][a - DISCARD]++; held[p]--; discards[p]++; draw(p); phase = 1; return; }
    if (a < DISCARD) {
      int r = a < WILD_PLAY ? a : 10 + (a - WILD_PLAY) / 10, s = a < WILD_PLAY ? a : (a - WILD_PLAY) % 10;
      hand[p][r]--; laid[p][r]++; held[p]--; own[p] |= 1 << s; own[p ^ 1] &= ~(1 << s); changed[s] = turns[0] + turns[1];
      if (++depth[s] == 4) locked |= 1 << s;
      if ((own[p] & WILD) == WILD) wilds_on = 1;
      if (phase != 2 && (own[p] & TEMPO) == TEMPO && can_play(p)) { phase = 2; return; }
    }
    while (left && held[p] < ((own[p] & WILD) == WILD ? 6 : 5)) draw(p);
    if (short_ending) { if (last_turns) over = --last_turns == 0; else if (!left) last_turns = 2; }
    if (!left && !can_play(0) && !can_play(1)) over = 1;
    turns[p]++; turn ^= 1; phase = 0;
  }
  FN int lead(int p) const { return points(own[p], locked) - discards[p] - points(own[p ^ 1], locked) + discards[p ^ 1]; }
  FN int margin(int p) const { return lead(p) - held[p] + held[p ^ 1]; }
  FN int result(int p) const {
    int d = margin(p);
    if (!d) d = ((own[p] & WILD) == WILD) - ((own[p ^ 1] & WILD) == WILD);
    if (!d) d = COUNT(own[p] & locked) - COUNT(own[p ^ 1] & locked);
    return (d > 0) - (d < 0);
  }
  FN int greedy() {
    int best = PASS, top = -1000000;
    for (int a = 0; a < DISCARD; a++) if (may_play(turn, a)) {
      int s = a < WILD_PLAY ? a : (a - WILD_PLAY) % 10, b = 1 << s, l = locked | (depth[s] == 3 ? b : 0);
      int v = (points(own[turn] | b, l) - points(own[turn ^ 1] & ~b, l)) * 1024 + (int)below(1024);
      if (v > top) top = v, best = a;
    }
    return best;
  }
  // Writes into a zeroed row. The reader divides by 16.
  FN void see(i8* x) const {
    int p = turn, o = p ^ 1, now = turns[0] + turns[1], faces = 0, faces_unseen = 0;
    for (int r = 0; r < 13; r++) {
      i8* f = x + r * PER_RANK;
      int unseen = 4 - hand[p][r] - laid[0][r] - laid[1][r] - thrown[0][r] - thrown[1][r], age = now - changed[r];
      f[depth[r]] = 16; f[5] = 16 * (own[p] >> r & 1); f[6] = 16 * (own[o] >> r & 1);
      f[7 + (hand[p][r] > 3 ? 3 : hand[p][r])] = 16; f[11 + unseen] = 16;
      f[16] = 16 * thrown[p][r]; f[17] = 16 * thrown[o][r]; f[18] = 8 * laid[p][r]; f[19] = 8 * laid[o][r];
      f[20 + (age <= 1 ? 0 : age <= 3 ? 1 : age <= 7 ? 2 : 3)] = 16;
      f[24] = 16 * (depth[r] == 3 && hand[p][r]); f[25] = 16 * (depth[r] == 3 && unseen);
      f[26] = 16 * (depth[r] == 2 && hand[p][r] > 1); f[27] = 16 * (depth[r] == 4) * ((own[p] >> r & 1) * 2 - 1);
      if (r >= 10) faces += hand[p][r], faces_unseen += unseen;
      for (int k = 0; k < hand[o][r]; k++) x[SEEN + r * 4 + k] = 16;
    }
    i8* g = x + 13 * PER_RANK;  // 148 places are left
    int ahead = lead(p), step = (ahead + 40) / 2;
    g[left] = 16; g[43] = left; g[44 + held[p]] = 16; g[51 + held[o]] = 16; g[58 + phase] = 16;
    g[61] = 16 * wilds_on; g[62] = 16 * short_ending; g[63 + last_turns] = 16;
    g[66] = 16 * ((own[p] & TEMPO) == TEMPO); g[67] = 16 * ((own[o] & TEMPO) == TEMPO);
    g[68] = 16 * ((own[p] & WILD) == WILD); g[69] = 16 * ((own[o] & WILD) == WILD);
    g[70] = ahead < -60 ? -120 : ahead > 60 ? 120 : 2 * ahead; g[71] = 4 * discards[p]; g[72] = 4 * discards[o];
    g[73] = 2 * run_points(own[p], locked); g[74] = 2 * run_points(own[o], locked);
    g[75] = 8 * faces; g[76] = 4 * faces_unseen; g[77] = 16 * (left & 1); g[78] = turns[o];
    g[79 + (step < 0 ? 0 : step > 40 ? 40 : step)] = 16; g[120 + (discards[o] > 7 ? 7 : discards[o])] = 16;
    x[SEEN + 52] = 16 * (greedy_seat == p); x[SEEN + 53] = 16 * (greedy_seat == o);
  }
};
static_assert(sizeof(Game) == 256, "mend the padding");

// One action in game i, or with `action` null a first deal. A finished game is dealt again.
FN void step_one(int i, Game* games, const long long* action, i8* rows, bool* legal, float* reward, float* carry, bool* learns) {
  Game g = games[i];
  if (action) {
    int p = g.turn;
    learns[i] = p != g.greedy_seat;
    g.apply(p == g.greedy_seat ? g.greedy() : (int)action[i]);
    reward[i] = g.over ? 0.9f * g.result(p) + 0.005f * g.margin(p) : 0;
    carry[i] = g.over ? 0 : g.turn == p ? 1 : -1;
  }
  if (!action || g.over) {
    g.clear();
    for (int k = 0; k < 52; k++) { int j = g.below(k + 1); g.deck[k] = g.deck[j]; g.deck[j] = k % 13; }
    g.short_ending = g.below(4) == 0; g.greedy_seat = g.below(10) ? -1 : g.below(2);
    g.deal();
  }
  g.see(rows + (long long)i * (SEEN + SECRET));
  for (int a = 0; a < ACTIONS; a++) legal[i * ACTIONS + a] = g.legal(a);
  games[i] = g;
}

#ifdef __CUDACC_RTC__
extern "C" __global__ void step(Game* games, const long long* action, i8* rows, bool* legal, float* reward, float* carry, bool* learns, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) step_one(i, games, action, rows, legal, reward, carry, learns);
}
#else
extern "C" void step(Game* games, const long long* action, i8* rows, bool* legal, float* reward, float* carry, bool* learns, int n) {
  for (int i = 0; i < n; i++) step_one(i, games, action, rows, legal, reward, carry, learns);
}

// The row and the legal actions after a record's actions. `ranks` is the deck, top first.
extern "C" void look(const i8* ranks, int short_ending, const i8* actions, int n, i8* row, bool* legal) {
  Game g{};
  g.clear(); g.short_ending = short_ending;
  for (int k = 0; k < 52; k++) g.deck[51 - k] = ranks[k];
  g.deal();
  for (int k = 0; k < n; k++) g.apply(actions[k]);
  g.see(row);
  for (int a = 0; a < ACTIONS; a++) legal[a] = g.legal(a);
}
#endif

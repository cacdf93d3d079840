<script setup lang="ts">
/**
 * A card that fills its box, back up until `faceUp`. Its face is the slot, and is not in the page
 * before then. `--turn-delay` staggers a row of them.
 */
defineProps<{ faceUp?: boolean }>()
</script>

<template>
  <div class="turning" :class="{ up: faceUp }">
    <div class="back" aria-hidden="true">
      <svg viewBox="0 0 100 100">
        <circle class="medal" cx="50" cy="50" r="47" />
        <slot name="emblem">
          <path class="query" d="M37 39a13.5 13.5 0 1 1 20 12c-5 3-7 5-7 10m0 14v.1" />
        </slot>
      </svg>
    </div>
    <div v-if="faceUp" class="face"><slot /></div>
  </div>
</template>

<style scoped>
.turning {
  --half-turn: 220ms;

  position: relative;
  width: 100%;
  height: 100%;
}

.back,
.face {
  position: absolute;
  inset: 0;
}

.back {
  --weave: var(--felt-tint) 0 1.2cqh, transparent 1.2cqh 2.4cqh;

  border: 0.8cqh solid var(--card);
  border-radius: 2cqh;
  background:
    repeating-linear-gradient(45deg, var(--weave)),
    repeating-linear-gradient(-45deg, var(--weave)) var(--felt-shade);
  box-shadow: 0 0 0 1px rgb(14 24 32 / 35%);
}

svg {
  position: absolute;
  inset: 15%;
  width: 70%;
  height: 70%;
  fill: var(--felt-accent);
}

.medal {
  fill: var(--felt-shade);
  stroke: var(--felt-accent);
  stroke-width: 3;
}

.query {
  fill: none;
  stroke: var(--felt-accent);
  stroke-linecap: round;
  stroke-width: 10;
}

.up .back {
  transform: perspective(200cqh) rotateY(90deg);
  opacity: 0;
  animation: turn-away var(--half-turn) var(--turn-delay, 0ms) ease-in backwards;
}

.face {
  animation: turn-up calc(2 * var(--half-turn)) calc(var(--turn-delay, 0ms) + var(--half-turn))
    cubic-bezier(0.2, 1.3, 0.5, 1) backwards;
}

@keyframes turn-away {
  from {
    transform: perspective(200cqh) rotateY(0);
    opacity: 1;
  }

  to {
    opacity: 1;
  }
}

@keyframes turn-up {
  from {
    transform: perspective(200cqh) rotateY(-90deg);
    opacity: 0;
  }

  1% {
    opacity: 1;
  }

  to {
    transform: perspective(200cqh) rotateY(0);
  }
}
</style>

<script setup lang="ts">
import { computed } from 'vue'
import { personOn, type OwnCard } from '@shared/decks/own-deck'
import PersonCard from '@renderer/games/people/PersonCard.vue'

const props = defineProps<{ card: OwnCard; labels: string[] }>()

const person = computed(() =>
  personOn({ ...props.card, name: props.card.name.trim() || 'Name' }, props.labels),
)
</script>

<template>
  <section class="felt" aria-label="On a screen">
    <p>On a screen, among six</p>
    <div class="among-six"><PersonCard :card="person" :number="1" /></div>
    <p>and among twelve</p>
    <div class="among-twelve"><PersonCard :card="person" :number="1" /></div>
  </section>
</template>

<style scoped>
.felt {
  container-type: size;
  display: flex;
  flex: 1;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  gap: 0.3rem;
  min-height: 17rem;
  padding: 0.4rem 0.6rem 0.6rem;
  border-radius: 0.7rem;
  background: radial-gradient(ellipse at center, var(--felt) 15%, var(--felt-edge) 95%);
  color: var(--felt-muted);
  font-size: 0.9rem;
}

/* A card's layout goes by its size in lines of the smallest text. These are its sizes on a
   16:9 screen, in 3:3 and in Secret Friend. */
div {
  --text-floor: min(100cqw / 26.5, (100cqh - 3.4rem) / 27.5);

  font-size: var(--text-floor);
}

.among-six {
  width: 22.3em;
  height: 16.1em;
}

.among-twelve {
  width: 12.6em;
  height: 11.4em;
}
</style>

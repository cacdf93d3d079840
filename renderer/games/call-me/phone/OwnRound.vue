<script setup lang="ts">
import type { OwnRound } from '@shared/games/call-me/seat-view'
import PhoneTask from '@renderer/table/phone/PhoneTask.vue'
import PlayerToken from '@renderer/ui/show/PlayerToken.vue'
import type { CallMePhoneMatch } from './match'
import { newsOf } from './news'
import OwnAction from './OwnAction.vue'
import OwnPile from './OwnPile.vue'
import ScoreList from './ScoreList.vue'
import TapList from './TapList.vue'

defineProps<{ match: CallMePhoneMatch; own: OwnRound }>()
</script>

<template>
  <PhoneTask
    v-if="!own.begun && own.announced.some(({ name }) => name !== null)"
    title="Remember these"
    hint="They hide when the cards start, yours too."
  >
    <dl>
      <template v-for="{ seat, name } in own.announced" :key="seat">
        <dt class="hint clipped">
          <PlayerToken :name="match.names[seat] ?? ''" /> <bdi>{{ match.names[seat] }}</bdi>
        </dt>
        <dd dir="auto">{{ name ?? 'said aloud' }}</dd>
      </template>
    </dl>
  </PhoneTask>

  <OwnAction
    v-else-if="own.action"
    :key="`${own.cardsLeft} ${own.stack.keys}`"
    :names="match.names"
    :own="own"
    :action="own.action"
  />

  <div v-else class="round">
    <OwnPile :match="match" :own="own" />
    <p class="news" role="status">{{ newsOf(match, own) }}</p>
    <TapList v-if="own.list" :list="own.list" />
    <ScoreList v-else :match="match" />
  </div>
</template>

<style scoped>
dl {
  display: grid;
  grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
  gap: 0.5rem 0.7rem;
}

dt {
  --token: 1.2em;

  padding-inline-start: 2px;
}

dd {
  margin: 0;
  overflow-wrap: anywhere;
  font-weight: 700;
}

.round {
  display: flex;
  flex-direction: column;
  gap: 0.4rem;
  height: 100%;
  padding: 0.5rem 0.7rem 0.7rem;
  overflow-y: auto;
}

.round > :not(:last-child) {
  flex: none;
}

.news {
  height: 2.5em;
  overflow: hidden;
  align-content: center;
  font-size: 0.95rem;
  line-height: 1.25;
}
</style>

<script setup lang="ts">
import { House } from '@lucide/vue'
import { computed, ref } from 'vue'
import { byName } from '@shared/base/text'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { send } from '@renderer/link/commands'
import PlayerToken from '@renderer/ui/show/PlayerToken.vue'
import CheckInMany from './CheckInMany.vue'
import { useTonight } from '../tonight'
import { useRegulars } from './regulars'

const tonight = useTonight()
const { everybody, likely } = useRegulars()
const showAll = ref(false)

/** Alphabetical whoever is ticked, so that no name moves from under the pointer. */
const names = computed(() => {
  const offered = showAll.value ? everybody.value : likely.value
  const away = offered.map(({ id, name }) => ({ id, name, here: false, goneHome: false }))
  const came = tonight.attendees.map((each) => ({ ...each, here: !each.goneHome }))
  const byId = new Map([...away, ...came].map((each) => [each.id, each]))
  return [...byId.values()].sort(byName)
})

const longestWord = computed(() =>
  Math.max(...names.value.flatMap(({ name }) => name.split(/[ -]/).map(({ length }) => length)), 0),
)

function press({ id, here }: { id: string; here: boolean }): void {
  if (here) tonight.chosenId = id
  else void send('session.check-in', { playerId: id })
}
</script>

<template>
  <p v-if="everybody.length + names.length === 0" class="hint">
    Nobody yet. Type each name into the check-in as people arrive. Then Seat everyone draws the
    tables, or Open a table takes one group.
  </p>
  <template v-else>
    <p v-if="names.length > 0" class="hint">
      Press a name to check them in. Press it again to undo that, or when they go home.
    </p>
    <div class="roster" role="group" aria-label="Players" :style="{ '--letters': longestWord }">
      <KeyButton
        v-for="player in names"
        :key="player.id"
        :aria-pressed="player.here"
        @press="press(player)"
      >
        <PlayerToken v-if="player.here" :name="player.name" />
        <House v-else-if="player.goneHome" aria-label="Gone home:" />
        <bdi>{{ player.name }}</bdi>
      </KeyButton>
    </div>
  </template>
  <CheckInMany>
    <KeyButton v-if="everybody.length > names.length" @press="showAll = true">
      Show all {{ everybody.length }} players
    </KeyButton>
  </CheckInMany>
</template>

<style scoped>
.roster {
  --narrowest: clamp(8.4rem, var(--letters) * 0.52rem + 2rem, 11rem);

  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(var(--narrowest), 1fr));
  gap: 0.3rem;
}

.roster > button {
  position: relative;
  padding-block: 0.1rem;
  padding-right: 1.45rem;
  line-height: 1.05;
}

.roster > button[aria-pressed='true'] {
  background: var(--felt);
  box-shadow: inset 0 0 0 1px var(--felt-muted);
  color: var(--felt-text);
}

/* The end of a name may be all that tells two people apart. */
.roster > button :deep(.label) {
  overflow: visible;
  white-space: normal;
}

svg,
.roster .token {
  --token: 1.2rem;

  position: absolute;
  width: var(--token);
  height: var(--token);
  top: calc(50% - var(--token) / 2);
  right: 0.2rem;
}
</style>

<script setup lang="ts">
import { onBeforeUnmount, ref, shallowRef, watch } from 'vue'
import type { Seat } from '@shared/base/seats'
import { onDevice } from '@renderer/link/token'
import { vFocus } from '@renderer/ui/focus'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { takeAllKeys } from '@renderer/ui/keys'
import PlayerToken from '@renderer/ui/show/PlayerToken.vue'
import { useTable } from '../table'

const props = defineProps<{
  seat: Seat
  game: string
  who: string
  /** Whose token to show, when `who` is one player. */
  player?: string
  task: string
  latch?: boolean
}>()
const emit = defineEmits<{ close: [] }>()
const table = useTable()

const showing = ref<'held' | 'latched' | null>(null)
const fetched = shallowRef<{ secret: unknown } | null>(null)

// The page has the secret only while it is on show.
watch(
  () => showing.value !== null,
  async (wanted) => {
    const reply = wanted ? await table.fetchSecret({ seat: props.seat }) : null
    fetched.value = (showing.value && reply) || null
  },
)

function letGo(): void {
  if (showing.value === 'held') showing.value = null
}

takeAllKeys()
const page = document.querySelector('main')
page?.toggleAttribute('inert', true)
onBeforeUnmount(() => page?.toggleAttribute('inert', false))
</script>

<template>
  <Teleport to="body">
    <div v-focus class="cover" role="dialog" aria-modal="true" :aria-label="task" tabindex="-1">
      <h2 class="clipped">{{ who }}: {{ task }}</h2>
      <div v-if="showing && fetched" class="secret"><slot :secret="fetched.secret" /></div>
      <div v-else class="shut" :data-look="game">
        <PlayerToken v-if="player" :name="player" />
        <p class="warn">
          {{
            table.sharedDisplay
              ? 'Everyone else, look away!'
              : `Pass ${onDevice ? 'this' : 'the laptop'} to ${who}`
          }}
        </p>
        <p v-if="table.sharedDisplay">Only {{ who }} may see what comes next.</p>
      </div>
      <footer class="row">
        <KeyButton
          v-if="!latch && showing !== 'latched'"
          class="reveal"
          hotkey="Space"
          primary
          large
          @hold="showing = 'held'"
          @release="letGo"
          @contextmenu.prevent
        >
          Hold to reveal
        </KeyButton>
        <KeyButton
          v-if="showing !== 'latched'"
          :class="{ reveal: latch }"
          :hotkey="latch ? 'Space' : 'O'"
          :primary="latch"
          large
          @press="showing = 'latched'"
        >
          {{ latch ? 'Reveal' : 'Keep it open' }}
        </KeyButton>
        <KeyButton hotkey="Esc" large @press="emit('close')">Hide it and carry on</KeyButton>
      </footer>
    </div>
  </Teleport>
</template>

<style scoped>
.cover {
  position: fixed;
  inset: 0;
  z-index: 5;
  display: flex;
  flex-direction: column;
  gap: 0.7rem;
  padding: 0.8rem 1.5rem;
  outline: none;
  background: var(--panel);
}

h2 {
  flex: none;
}

.secret {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 0.6rem;
  min-height: 0;
}

.shut {
  --token: 24vmin;

  display: grid;
  flex: 1;
  place-content: center;
  justify-items: center;
  border-radius: 1rem;
  background: radial-gradient(var(--felt) 15%, var(--felt-edge) 95%);
  color: var(--felt-text);
  font-size: 4vmin;
  text-align: center;
  overflow-wrap: anywhere;
}

.warn {
  color: var(--felt-accent);
  font-size: 9vmin;
  font-weight: 800;
}

footer {
  flex-wrap: wrap;
  justify-content: end;
}

footer .reveal {
  flex: 1 0 auto;
  /* A thumb that shifts as it holds is no scroll. */
  touch-action: none !important;
}
</style>

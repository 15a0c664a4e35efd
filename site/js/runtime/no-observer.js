// PyScript would search every node that a tap adds for scripts and `py-` attributes. Its one script
// is in the page from the start, and nothing that comes later may run.

export class MutationObserver {
  observe() {}
}

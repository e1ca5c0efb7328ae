"""What an agent might write to get a page to run its code."""

MARKUP = "</script><script>window.hacked=1</script><img src=x onerror=window.hacked=1><!--<script>"

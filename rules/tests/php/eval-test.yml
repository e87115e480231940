id: php-eval
valid:
  - |
    <?php
    function solve($n) {
        return json_decode($n);
    }
invalid:
  - |
    <?php
    function solve($n) {
        return eval("return $n;");
    }

@id(1) override a = 1;
@id(1) override b = 1;
@id(65536) override c = 1;
